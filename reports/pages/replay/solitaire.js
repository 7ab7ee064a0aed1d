// The table of a solitaire. views.js says what a view must do.
import { GridView } from "./grid.js";

export class SolitaireView extends GridView {}
