// The script of the page that `arclight render -o FILE.html` writes. All that it needs is in that page.
import { init } from 'arclight';
import 'arclight/player';

const textOf = (id: string) => document.getElementById(id)?.textContent ?? '';
const { title, preset } = JSON.parse(textOf('effect')) as { title: string; preset: string };
await init(Uint8Array.from(atob(textOf('wasm')), (character) => character.charCodeAt(0)));

document.title = title;
const player = document.createElement('arclight-player');
player.toggleAttribute('controls');
player.toggleAttribute('interactive');
player.show(preset);
document.body.append(player);
