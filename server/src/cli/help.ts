import { GAMES } from '../../../data/games';

export const HELP = `nethack-lsp: NetHack's artifacts and races, in your notes and config files

Usage
  nethack-lsp check [options] PATH...   Check files and folders; - is standard input
  nethack-lsp show NAME [options]       Print the card of an artifact, race or character
  nethack-lsp list artifacts|races      Print a game's table
  nethack-lsp --stdio                   Run the language server
  nethack-lsp --help | --version

Options
  --game ID               auto (the default), or one of these:
                          ${GAMES.map((game) => game.id).join(' ')}
  --format text|json      check, list: how to print (default text)
  --fix                   check: apply the unambiguous fixes, and report the rest
  --exit-zero             check: exit with 0 even if there are findings
  --stdin-filename PATH   check: the name of standard input, which decides its kind
  --character CODE        show: say what it means for this hero, as in Val-Dwa-Fem-Law
  --enchantment N         list: the enchantment for mean damage (default 7)

Examples
  nethack-lsp check notes/ ~/.nethackrc
  nethack-lsp check --game 5.0.0 --fix ~/.nethackrc
  git show HEAD:run.md | nethack-lsp check - --stdin-filename run.md
  nethack-lsp show +2 Magicbane --character Wiz-Elf-Fem-Cha
  nethack-lsp list artifacts --game 3.4.3 --enchantment 0

Exit codes
  0  No error or warning
  1  At least one error or warning, or show does not know the name
  2  Bad usage, or a file that could not be read or fixed

Settings come from the nearest .nethack-lsp.json. Set NO_COLOR for output without colour.
`;
