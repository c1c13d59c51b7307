#!/usr/bin/env node
import Module from 'node:module'

// Node 20 has no compile cache.
Module.enableCompileCache?.()
void Module.createRequire(import.meta.url)('../out/cli/index.cjs').main()
