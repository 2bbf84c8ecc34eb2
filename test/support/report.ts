// Marking, in the workbench.
import assert from 'node:assert/strict';
import { View } from './view';
import { eventually } from './wait';

export function findReport(w) {
  return eventually(async () => {
    for (const frame of w.page.frames())
      if (frame.url().includes('fake.html') && (await frame.locator('.scripted .grid').count()) > 0)
        return new View(frame);
    return false;
  }, 120);
}

/** Picks a folder in the editor's own dialog, and waits for the marking's options. */
export async function chooseFolder(w, name) {
  await w.row(name).click();
  await eventually(async () =>
    assert.match(await w.quickInput.locator('.quick-input-box input').inputValue(), new RegExp(`${name}.$`)),
  );
  await eventually(async () => {
    await w.quickInput.getByRole('button', { name: 'OK' }).click({ timeout: 2000 });
    await w.row('Build command').waitFor({ timeout: 3000 });
  });
}
