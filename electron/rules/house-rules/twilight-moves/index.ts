import type { Pack } from '../house-rule'

export const twilightMoves: Pack = {
  id: 'twilight-moves',
  title: 'Twilight Moves',
  credit: '',
  edition: 5,
  rules: [],
}
