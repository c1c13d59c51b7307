// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const housesOfHermesMysteryCultsParameters = (): Chapters<ParameterItem> => ({
  'Chapter 1: House Bjornaer': parameterItems([
    ['Flavor', 'target', 0, 'Sensory Magic', 'Whoever tastes you.'],
    ['Texture', 'target', 1, 'Sensory Magic', 'Whoever touches your skin.'],
    ['Scent', 'target', 2, 'Sensory Magic', 'Whoever smells you, at about three paces.'],
    ['Sound', 'target', 3, 'Sensory Magic', 'Whoever hears you.'],
    ['Spectacle', 'target', 4, 'Sensory Magic', 'Whoever sees you.'],
  ]),
  'Chapter 3: House Merinita': parameterItems([
    ['Symbol', 'range', 4, 'Symbolic Magic', 'Whatever a symbol of your making singles out, however far off.', { ritual: true }],
    ['Symbol', 'duration', 4, 'Symbolic Magic', 'While a symbol of your making stays whole and true.', { ritual: true }],
    ['Symbol', 'target', 4, 'Symbolic Magic', 'Everything in range that a symbol of your making stands for.', { ritual: true }],
    ['While', 'duration', 1, 'Spell Timing', 'While the target keeps doing a stated thing.'],
    ['Not', 'duration', 2, 'Spell Timing', 'Until the target does a stated everyday thing, and a month at most.'],
    ['If', 'duration', 4, 'Spell Timing', 'Strikes when the target does a stated thing.', { ritual: true, waits: true }],
    ['Might', 'duration', 4, 'Perpetuity', 'While the caster or target lives in this world and has Might.', { ritual: true }],
    ['Aura', 'duration', 4, 'Perpetuity', 'Until the target steps out of every aura.', { ritual: true }],
    ['Hidden', 'duration', 4, 'Perpetuity', 'Until someone else finds what was concealed.', { ritual: true }],
  ]),
})
