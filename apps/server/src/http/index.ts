export { acceptJson, bodyLimit } from './bodies.ts';
export { serveDashboard } from './dashboard.ts';
export { actorOf, Gate } from './gate.ts';
export { IncomingMessage } from './incoming-message.ts';
export { keepWaiting } from './keep-waiting.ts';
export { answerErrors, asProblem, sendProblem } from './problems.ts';
