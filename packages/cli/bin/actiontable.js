#!/usr/bin/env node
import * as nodeModule from "node:module";

if (parseInt(process.versions.node, 10) < 24) {
  console.error(`actiontable needs Node 24, and this is Node ${process.versions.node}. Install Node 24.`);
  process.exit(1);
}
nodeModule.enableCompileCache();
const { main } = await import("../dist/main.js");
await main(process.argv);
