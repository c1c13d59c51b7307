import type { Component, InjectionKey } from 'vue'
import type { Question } from '#shared/contract/shelf'

/** How a passage of her rulebooks is opened. A page without a shelf, such as a player's, is given none. */
export const SHELF: InjectionKey<{ open(question: Question): void; panel: Component }> = Symbol('shelf')
