#!/usr/bin/env node
import { CommanderError } from "commander";
import { BadInput } from "../engine/errors.js";
import { Declined } from "../store/errors.js";
import { program } from "./program.js";

try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else if (error instanceof BadInput) {
    console.error(error.message);
    process.exitCode = 2;
  } else if (error instanceof Declined) {
    console.error(error.message);
    process.exitCode = error.why === "storage" ? 2 : 1;
  } else throw error;
}
