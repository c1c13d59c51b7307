import type { World } from '#rules/engine/ruleset'
import type { Spell } from '#shared/spell'
import { designSpell, stepped } from './design'

type Model = Omit<Spell, 'level'> & { level?: number }

/** The catalogue gives a base and a level. Whatever else lies between them is counted as complexity. */
const withDesign = ({ rules }: World, spell: Model, base?: number): Model => {
  const { level } = spell
  if (!base || !level) return spell
  const plain = designSpell(rules, { ...spell, ritual: false, design: { base } }).level?.value ?? base
  const other = [0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -2].find(
    (more) => Math.max(stepped(plain, more), spell.ritual ? 20 : 1) === level,
  )
  return other === undefined ? spell : { ...spell, design: other ? { base, other } : { base } }
}

/** The spells from which a design can start, by name. */
export const spellModels = (world: World): Model[] => {
  const known = [...world.state.characters.values()].flatMap(({ spells }) => [...spells.values()])
  const listed = world.rules.catalogue
    .items('spells')
    .map(({ base, line, ...spell }) => withDesign(world, spell, base))
  return [...new Map([...known, ...listed].map(({ focus, ...spell }) => [spell.name, spell])).values()]
}
