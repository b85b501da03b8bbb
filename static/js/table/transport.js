// Sends the viewer's actions: by a game's socket, or by a lesson's requests.

let transport = null;

export function useTransport(chosen) {
  transport = chosen;
}

/** Send an action. Gives false, and sends nothing, if the connection is known to be down. */
export const send = (message) => transport.send(message);
export const expectAnswer = () => transport.expectAnswer?.();
