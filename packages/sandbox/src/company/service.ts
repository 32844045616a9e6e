import type { Reply } from "../reply.js";
import { createRouter } from "../router.js";
import type { SandboxRequest, Service } from "../server.js";
import * as data from "./data.js";

export const BASE_PATH = "/api/v1";
export const TOKEN = "sandbox-company-token-7f3a9c";

const failure = (status: number, message: string): Reply => ({ status, json: { message } });
const noBooking = (id: string) => failure(404, `No booking has the id ${id}`);
const list = (items: unknown[]): Reply => ({ json: items, headers: { "x-total-count": `${items.length}` } });

function fieldsOf({ headers, body }: SandboxRequest): Record<string, unknown> {
  const isJson = headers["content-type"]?.startsWith("application/json");
  return isJson ? (JSON.parse(body.toString()) as Record<string, unknown>) : {};
}

/** The company's API, with bookings of its own. */
export function createService(): Service {
  const bookings = new Map<string, Record<string, unknown>>(data.bookings.map((one) => [`${one.id}`, one]));
  let lastBookingId = bookings.size;

  function aboutEmployee(id: string, answer?: unknown): Reply {
    const employee = data.employees.find((one) => one.id === id);
    return employee ? { json: answer ?? employee } : failure(404, `No employee has the number ${id}`);
  }

  const routes: Record<string, (request: SandboxRequest, id: string) => Reply> = {
    "GET /employees": ({ query }) =>
      list(data.employees.filter((one) => one.department === (query.get("department") ?? one.department))),
    "GET /employees/{}": (_request, id) => aboutEmployee(id),
    "GET /employees/{}/salary": (_request, id) => aboutEmployee(id, data.salary),
    "GET /projects": ({ query }) =>
      list(data.projects.filter((one) => one.status === (query.get("status") ?? one.status))),
    "GET /rooms": ({ query }) =>
      // The description omits `floor`, as real ones omit parameters.
      list(
        data.rooms.filter(
          ({ seats, floor }) =>
            seats >= Number(query.get("minSeats")) && floor === Number(query.get("floor") ?? floor),
        ),
      ),
    "POST /bookings/search"(request) {
      const { roomId } = fieldsOf(request);
      return list([...bookings.values()].filter((one) => one.roomId === (roomId ?? one.roomId)));
    },
    "POST /bookings"(request) {
      const fields = fieldsOf(request);
      if (!data.rooms.some((one) => one.id === fields.roomId)) return failure(422, "roomId names no room");
      const booking = { ...fields, id: ++lastBookingId };
      bookings.set(`${booking.id}`, booking);
      return { status: 201, json: booking, headers: { location: `${BASE_PATH}/bookings/${booking.id}` } };
    },
    "GET /bookings/{}": (_request, id) => (bookings.has(id) ? { json: bookings.get(id) } : noBooking(id)),
    "PATCH /bookings/{}"(request, id) {
      const booking = bookings.get(id);
      if (!booking) return noBooking(id);
      bookings.set(id, { ...booking, ...fieldsOf(request), id: booking.id });
      return { json: bookings.get(id) };
    },
    "DELETE /bookings/{}": (_request, id) => (bookings.delete(id) ? { status: 204 } : noBooking(id)),
  };
  const findRoute = createRouter(BASE_PATH, routes);

  return (request) => {
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return failure(401, "The token is not valid");
    const route = findRoute(request);
    if (route) return route.handle(request, decodeURIComponent(route.ids[0] ?? ""));
    return failure(404, `Nothing answers ${request.method} ${request.path}`);
  };
}
