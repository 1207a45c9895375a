// The second half of scripts/build: turns Trunk's output into the finished site and package.

import { cpSync } from "node:fs";
import { checkBudget } from "./budget.js";
import { bundlePackage } from "./bundle.js";

const quick = process.argv.includes("--quick");

await bundlePackage(!quick);
if (!quick) {
  cpSync("dist/pkg", "pkg", { recursive: true });
  checkBudget();
}
