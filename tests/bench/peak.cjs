const { writeFileSync } = process.getBuiltinModule('node:fs')

process.on('exit', () => writeFileSync('peak', `${(process.resourceUsage().maxRSS * 1024) / 1e6}`))
