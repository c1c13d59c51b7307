import type { Pack } from '../house-rule'

export const amurgsval: Pack = { id: 'amurgsval', title: 'Amurgsval', credit: '', edition: 3, rules: [] }
