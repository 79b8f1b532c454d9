import type { Seat } from "../common/protocol.ts";
import {
  applications,
  canvas,
  createDialog,
  messageElement,
  mountTable,
  pickSeat,
  sheetFor,
  ui,
} from "../ui/index.ts";
import { boot } from "./boot.ts";
import { installGlobals } from "./globals.ts";
import { presenter } from "./presenter.ts";

presenter.sheetFor = sheetFor;
presenter.messageElement = messageElement;
presenter.createDialog = createDialog;
presenter.showError = (message) => void ui.notifications.error(message, { console: false });
presenter.tokenObject = (token) => (token.parent === canvas.scene ? canvas.tokens?.get(token.id) : null);
presenter.controlledToken = () => canvas.tokens?.controlled[0]?.document;
installGlobals({ applications, ui, canvas });

async function takeSeat(): Promise<string> {
  const seats: Seat[] = await (await fetch("/seats")).json();
  const wanted = new URLSearchParams(location.search).get("seat");
  return seats.find(({ _id, name }) => wanted === _id || wanted === name)?._id ?? pickSeat(seats);
}

void takeSeat().then((userId) => boot(userId, mountTable));
