// Every person, department and project here is invented.

const employee = (id: string, name: string, romanName: string, department: string, title: string) => ({
  id,
  name,
  romanName,
  department,
  title,
  email: `${romanName.toLowerCase().replace(" ", ".")}@example.com`,
});

export const employees = [
  employee("EMP-1001", "佐藤 美咲", "Misaki Sato", "Engineering", "VP of Engineering"),
  employee("EMP-1234", "山田 太郎", "Taro Yamada", "Engineering", "Senior Engineer"),
  employee("EMP-1302", "김민준", "Minjun Kim", "Engineering", "Site Reliability Engineer"),
  employee("EMP-1417", "Emma Collins", "Emma Collins", "Design", "Product Designer"),
  employee("EMP-1520", "高橋 健", "Ken Takahashi", "Sales", "Account Manager"),
  employee("EMP-1688", "이서연", "Seoyeon Lee", "Finance", "Controller"),
];

export const projects = [
  { id: "PRJ-101", name: "決済基盤の刷新", status: "active", leadId: "EMP-1234", due: "2027-06-30" },
  { id: "PRJ-102", name: "Seoul office network", status: "active", leadId: "EMP-1302", due: "2027-03-31" },
  { id: "PRJ-103", name: "Design system 2.0", status: "active", leadId: "EMP-1417", due: "2027-09-30" },
  { id: "PRJ-087", name: "勤怠システムの移行", status: "done", leadId: "EMP-1001", due: "2026-10-31" },
];

export const rooms = [
  { id: "fuji", name: "富士", floor: 12, seats: 16, video: true },
  { id: "halla", name: "한라", floor: 12, seats: 6, video: true },
  { id: "takao", name: "高尾", floor: 11, seats: 4, video: false },
];

export const bookings = [
  { id: 1, roomId: "fuji", organizerId: "EMP-1001", start: "2027-01-12T10:00:00+09:00", minutes: 60 },
];

export const salary = { annual: 7_200_000, currency: "JPY" };
