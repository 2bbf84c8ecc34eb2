// The suites that every extension host runs. Activation comes first, while nothing has woken the extension.
import './activation.test';
import './language.test';
import './panel.test';
import './editing.test';
import './store.test';
import './saving.test';
import './recorded.test';
import './moves.test';
import './virtual.test';
