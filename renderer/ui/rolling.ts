import type { Component, InjectionKey } from 'vue'
import type { Rolling } from '#shared/views/sheet-totals'

/** Where a screen provides this, a click on a total also rolls it. Without it, the total only shows its terms. */
export const ROLL_PANEL: InjectionKey<Component<{ rolling: Rolling }>> = Symbol('roll panel')
