// The script of the page that `arclight render -o FILE.html` writes. All that it needs is in that page.
import 'arclight/player';

/** As app/export/sinks/web_page.cpp writes it. */
interface Page {
    title: string;
    preset: string;
    mode: string;
    flashes: boolean;
    transparent: boolean;
    size?: [width: number, height: number];
}

const page = JSON.parse(document.getElementById('effect')?.textContent ?? '') as Page;
document.title = page.title;

const player = document.createElement('arclight-player');
player.setAttribute('mode', page.mode);
player.toggleAttribute('interactive', page.mode !== 'once');
player.toggleAttribute('controls', !page.flashes);
player.toggleAttribute('paused', page.flashes);
// By itself the page stays black, as light does not show on a browser's white.
if (page.transparent && self !== top) {
    player.toggleAttribute('transparent');
    document.body.style.background = 'none';
}
if (page.size) Object.assign(player.style, { maxWidth: `${page.size[0]}px`, maxHeight: `${page.size[1]}px` });
player.show(page.preset);
document.body.append(player);

const warning = document.querySelector('dialog');
warning?.addEventListener('close', () => {
    player.toggleAttribute('controls', true);
    if (warning.returnValue === 'play') player.play();
});
if (page.flashes) warning?.showModal();
