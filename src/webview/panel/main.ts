// The panel's page in the editor, where the transport is the webview's messages.
import type { ToPanel } from '../../protocol';
import { host, store, stored } from '../state';
import { startPage } from './page';

startPage({
  send: (message) => host.postMessage(message),
  listen: (listener) =>
    window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => listener(data)),
  stored,
  store,
});
