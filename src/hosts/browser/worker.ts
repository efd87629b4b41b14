// The site's one worker script. It is the host, or under the name "forecast" one of the host's threads.
const tell = (message: unknown): void => postMessage(message);

const receiver: Promise<(message: never) => void> =
  self.name === "forecast"
    ? import("../../server/forecast-order.js").then(
        ({ carryOut }) =>
          (order) =>
            carryOut(order, tell),
      )
    : import("./host.js").then(({ startHost }) => startHost(tell));

// Messages that come while it loads wait their turn. A promise's failure would not reach the worker's owner.
self.onmessage = ({ data }) => receiver.then((receive) => receive(data as never)).catch(reportError);
