#!/usr/bin/env node
import { serve } from "@kumiki/core";
import { myToolset } from "./index.js";

await serve({ name: "my-toolset", version: "0.1.0", toolsets: [myToolset()] });
