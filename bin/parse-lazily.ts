import { type ESTree, parseSync, type Plugin, Visitor } from 'vite'

/** A shorter function gains nothing. */
const LONG = 1000

/** Where each long arrow function that has no braces begins and ends, if no other function holds it. */
const bodiesIn = (code: string): [start: number, end: number][] => {
  const bodies: [number, number][] = []
  let outer = 0
  const enter = (node: ESTree.Function | ESTree.ArrowFunctionExpression): void => {
    if (node.start < outer) return
    outer = node.end
    if (node.expression && node.body && node.end - node.body.start > LONG)
      bodies.push([node.body.start, node.end])
  }
  new Visitor({
    ArrowFunctionExpression: enter,
    FunctionExpression: enter,
    FunctionDeclaration: enter,
  }).visit(parseSync('chunk.js', code, { preserveParens: true }).program)
  return bodies
}

/**
 * V8 only skims a function with braces until it is called, but parses `() => [...]` in full at every start. The
 * catalogue is such functions, so they are given braces, which saves a third of the time that compiling takes. It
 * comes after the minifier, which would take them off again.
 */
export const parseLazily = (): Plugin => ({
  name: 'parse-lazily',
  generateBundle: {
    order: 'pre',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.moduleIds.some((id) => id.includes('/rules/catalogue/')))
          continue
        for (const [start, end] of bodiesIn(chunk.code).reverse())
          chunk.code = `${chunk.code.slice(0, start)}{return(${chunk.code.slice(start, end)})}${chunk.code.slice(end)}`
      }
    },
  },
})
