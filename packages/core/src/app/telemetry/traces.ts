import { setTimeout as sleep } from "node:timers/promises";
import {
  defaultTextMapGetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import type { TraceRequest } from "../../async/deadline.js";
import type { ServerInfo } from "../../mcp/register.js";
import type { ActiveCall } from "../../pipeline/call.js";
import type { Observer } from "../../pipeline/observe.js";

/** A collector that is down must not hold up the exit. */
const FLUSH_MS = 1500;

const propagator = new W3CTraceContextPropagator();

function end(span: Span, errorType: string | undefined): void {
  if (errorType) span.setAttribute("error.type", errorType).setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** A span for each call and each upstream request. Like an audit line, a span holds names and never values. */
export function createTracer({ name, version }: ServerInfo, url: string): Observer {
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": name, "service.version": version }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url }))],
  });
  const tracer = provider.getTracer("kumiki");
  const spans = new WeakMap<ActiveCall, Span>();

  const requestsUnder =
    (parent: Span): TraceRequest =>
    (method, origin) => {
      const attributes = { "http.request.method": method, "server.address": new URL(origin).hostname };
      const context = trace.setSpan(ROOT_CONTEXT, parent);
      const span = tracer.startSpan(method, { kind: SpanKind.CLIENT, attributes }, context);
      const headers: Record<string, string> = {};
      propagator.inject(trace.setSpan(context, span), headers, {
        set: (_to, key, value) => (headers[key] = value),
      });
      return {
        headers,
        end(status) {
          span.setAttributes({ "http.response.status_code": status });
          end(span, status === undefined ? "no reply" : status >= 400 ? String(status) : undefined);
        },
      };
    };

  return {
    begin(call, instance) {
      const parent = call.parent && spans.get(call.parent);
      const context = parent
        ? trace.setSpan(ROOT_CONTEXT, parent)
        : propagator.extract(ROOT_CONTEXT, { traceparent: call.request.traceparent }, defaultTextMapGetter);
      const tool = call.kind === "tool" ? call.tool : undefined;
      const method = tool ? "tools/call" : "resources/read";
      const attributes = {
        "mcp.method.name": method,
        "gen_ai.tool.name": tool,
        "kumiki.instance": instance,
        "kumiki.request_id": call.requestId,
      };
      const kind = parent ? SpanKind.INTERNAL : SpanKind.SERVER;
      const span = tracer.startSpan(tool ? `${method} ${tool}` : method, { kind, attributes }, context);
      spans.set(call, span);
      call.deadline.traceRequest = requestsUnder(span);
      return (outcome) => {
        span.setAttributes({ "kumiki.outcome": outcome, "kumiki.row_count": call.state.facts?.rowCount });
        end(span, outcome === "error" || outcome === "unknown" ? outcome : undefined);
      };
    },
    close: () =>
      Promise.race([provider.shutdown().catch(() => {}), sleep(FLUSH_MS, undefined, { ref: false })]),
  };
}
