import assert from 'node:assert/strict';
import { source as axe } from 'axe-core';
import { eventually } from './wait';

/** A page may be loading, or its tab may have been hidden, while it is being looked at. */
const hasGone = (frame, error) => frame.isDetached() || /context was destroyed|detached/.test(error.message);

/** The page of a panel or a painter. */
export class View {
  constructor(public frame) {}

  static find(page, marker, focused): Promise<View> {
    return eventually(async () => {
      for (const frame of page.frames().filter((candidate) => candidate.url().includes('fake.html'))) {
        const drawn = `!!document.querySelector('${marker}') && !!document.querySelector('.board[data-view], .errors:not([hidden])')`;
        try {
          const ready = await frame.evaluate(
            focused ? `${drawn} && document.hasFocus() && document.activeElement.matches('.board')` : drawn,
          );
          if (ready && (await (await frame.parentFrame().frameElement()).isVisible())) return new View(frame);
        } catch (error) {
          if (!hasGone(frame, error)) throw error;
        }
      }
      return false;
    }, 40);
  }

  locator(selector) {
    return this.frame.locator(selector);
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true }).last();
  }

  /** Waits until an element's text holds this. */
  shows(selector, text) {
    return eventually(async () => {
      const actual = (await this.locator(selector).innerText()).replace(/\s+/g, ' ');
      assert.ok(
        typeof text === 'string' ? actual.includes(text) : text.test(actual),
        `${selector} has "${actual}", not "${text}"`,
      );
    });
  }

  /** All that the game itself has printed in the console. */
  async printed() {
    return (await this.locator('.printed').allTextContents()).join('');
  }

  async type(line) {
    await this.locator('.console input').fill(line);
    await this.locator('.console input').press('Enter');
  }

  /** Where a square's middle is in the window. */
  async square(x, y) {
    const board = this.locator('.board');
    const box = await board.boundingBox();
    const scale = box.width / Number(await board.getAttribute('width'));
    const [left, top, size] = (await board.getAttribute('data-view'))
      .split(',')
      .map((pixels) => pixels * scale);
    return [box.x + left + (x + 0.5) * size, box.y + top + (y + 0.5) * size];
  }

  /** Reads the canvas. Returns the share of a square's pixels that have this CSS colour, such as `var(--ink-wall)`. */
  shareOf(colour, x, y) {
    return this.frame.evaluate(`(() => {
      const probe = document.body.appendChild(document.createElement('canvas'));
      probe.style.color = ${JSON.stringify(colour)};
      const swatch = probe.getContext('2d');
      swatch.fillStyle = getComputedStyle(probe).color;
      swatch.fillRect(0, 0, 1, 1);
      const wanted = swatch.getImageData(0, 0, 1, 1).data;
      probe.remove();

      const board = document.querySelector('.board');
      const [left, top, size] = board.dataset.view.split(',').map(Number);
      const { data } = board.getContext('2d').getImageData(left + ${x} * size, top + ${y} * size, size, size);
      let matches = 0;
      for (let pixel = 0; pixel < data.length; pixel += 4) {
        if (wanted.every((value, channel) => Math.abs(data[pixel + channel] - value) <= 1)) matches++;
      }
      return matches / size ** 2;
    })()`);
  }

  async click(x, y) {
    await this.frame.page().mouse.click(...(await this.square(x, y)));
  }

  async drag(from, to) {
    const { mouse } = this.frame.page();
    await mouse.move(...(await this.square(from[0], from[1])));
    await mouse.down();
    await mouse.move(...(await this.square(to[0], to[1])));
    await mouse.up();
  }

  /** Starts keeping the messages that the page is sent. Returns a way to read them. */
  async eavesdrop() {
    await this.frame.evaluate(
      `window.heard = []; addEventListener('message', ({ data }) => heard.push(data.scene ? { ...data, scene: { ...data.scene, tiles: [...data.scene.tiles] } } : data))`,
    );
    return () => this.frame.evaluate('heard');
  }

  async accessibilityFindings() {
    await this.frame.evaluate(axe);
    const { violations } = await this.frame.evaluate('axe.run(document, { preload: false })');
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }
}
