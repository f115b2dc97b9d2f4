#!/usr/bin/env node
import * as nodeModule from "node:module";

nodeModule.enableCompileCache?.();
const { main } = await import("../dist/main.js");
await main(process.argv);
