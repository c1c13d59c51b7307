// Names and figures from Houses of Hermes: Societates (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems, WARD } from '../guideline-rows'

// prettier-ignore
export const housesOfHermesSocietatesGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 4: House Ex Miscellanea': guidelineItems([
    ['ReAu', 10, 'Keeps out one kind of slight weather', WARD],
    ['ReAu', 15, 'Keeps out one kind of ordinary weather', WARD],
    ['ReAu', 20, 'Keeps out one kind of harsh weather', WARD],
    ['ReAu', 25, 'Keeps out one kind of the worst weather', WARD],
    ['ReCo', 30, 'Keeps out people', WARD],
    ['ReHe', 30, 'Keeps out wood and other plant stuff', WARD],
    ['ReTe', 20, 'Keeps out soil', WARD],
    ['ReTe', 25, 'Keeps out glass and stone', WARD],
    ['ReTe', 30, 'Keeps out gems and metal', WARD],
  ]),
})
