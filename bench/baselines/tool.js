import { z } from "zod";

export const names = [
  "get-employee-info",
  ...Array.from({ length: 11 }, (_, index) => `other-tool-${index}`),
];

export const input = { employeeId: z.string().describe("Employee number") };

export async function getEmployee({ employeeId }) {
  const response = await fetch(
    `${process.env.INTERNAL_API_URL}/employees/${encodeURIComponent(employeeId)}`,
    {
      headers: { authorization: `Bearer ${process.env.INTERNAL_API_TOKEN}` },
    },
  );
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return JSON.stringify(await response.json());
}
