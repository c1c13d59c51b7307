import type { Context } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { type Art, isTechnique, type SpellArts } from '#shared/arts'
import type { Device } from '#shared/enchantments'
import { folded, listed } from '#shared/words'

/** Verditius Elder Runes are cut as an item is opened, and tell on every effect in it. */

export const RUNE_LEVELS = 5
const TREE_BONUS = 2

/** Muto, Imaginem and Terram have no rune. */
const TREES: Partial<Record<Art, string>> = {
  Creo: 'birch',
  Intellego: 'yew',
  Perdo: 'pine',
  Rego: 'alder',
  Animal: 'elder',
  Aquam: 'willow',
  Auram: 'ash',
  Corpus: 'holly',
  Herbam: 'apple',
  Ignem: 'juniper',
  Mentem: 'oak',
  Vim: 'hawthorn',
}

/** Each rune takes a pawn of its Art, which fills some of the item. */
export const withElderRunes = <Opened extends Pick<Device, 'capacity'>>(
  { rules }: Context,
  out: Outcome,
  who: Character,
  { elderRunes: asked = [], store }: { elderRunes?: Art[]; store: string },
  device: Opened,
): Opened => {
  const elderRunes = [...new Set(asked)]
  if (!elderRunes.length) return device
  if (!hasTaken(rules, who, 'verditius-elder-runes'))
    out.warn(who, 'That takes the Mystery Verditius Elder Runes.')
  if (new Set(elderRunes.map(isTechnique)).size < elderRunes.length)
    out.warn(who, 'An item takes one rune for a Technique and one for a Form.')
  for (const art of elderRunes) {
    if (!TREES[art]) out.warn(who, `No rune is known for ${art}.`)
    out.vis(store, art, -1, who)
  }
  out.line(who).details.push(`Runes of ${listed(elderRunes)}, for a pawn each`)
  return { ...device, elderRunes, capacity: device.capacity - elderRunes.length }
}

/** A rune doubles its Art, which a lower requisite holds down as usual. */
export const elderRuneTerms = (
  rules: Ruleset,
  who: Character,
  device: Device,
  spell: SpellArts,
): Adjustment[] =>
  (hasTaken(rules, who, 'verditius-elder-runes') ? (device.elderRunes ?? []) : []).flatMap((art) => {
    const alike = (spell.requisites ?? []).filter((other) => isTechnique(other) === isTechnique(art))
    const scores = [art, ...alike].map((one) => scoreInUse(rules, who, one).value)
    const isOfItsTree = device.shapes.some((shape) =>
      folded(shape)
        .split(' ')
        .includes(TREES[art] ?? '?'),
    )
    const id = 'verditius-elder-runes'
    return [
      {
        id,
        label: `Elder Rune of ${art}`,
        add: art === spell.technique || art === spell.form ? Math.min(...scores) : 0,
      },
      { id, label: `Rune of ${art} in its own wood`, add: isOfItsTree ? TREE_BONUS : 0 },
    ]
  })
