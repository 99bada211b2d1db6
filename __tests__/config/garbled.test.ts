import { expect, it } from "vitest";
import { isGarbledPlayer, isGarbledTeam } from "../../src/config/text/garbled.js";

it.each([
  ...["Zoë O’Neil", "D'Arcy", "O´Brien", "kim+ci@example.org", "Þórður Óðinsson", "Mª José", "Gal·la", "Ka‘iulani"],
  ...["Łucja Żak", "Иван", "山田 太郎", "Nguyễn Thị", "Šárka Žáková", "Jo “Ace” Ray", "Ann–Marie", "R&D (2)", "JOÃO"],
])("takes %s for a name", (name) => {
  expect([isGarbledPlayer(name), isGarbledTeam(name)]).toEqual([false, false]);
});

it.each([
  "£ucja",
  "Bia³ek",
  "¯ak",
  "Îëüãà",
  "Þëÿ",
  "RenŽe",
  "GŸnter",
  "RenÃ©e",
  "Ren\ufffde",
  "Fran\x8dois",
  "Mureºan",
])("finds %s garbled", (name) => {
  expect([isGarbledPlayer(name), isGarbledTeam(name)]).toEqual([true, true]);
});

it.each(["Why not?", "E=mc²", "Acme™", "¡Vamos!", "µServices", "4×4 £5", "front–end"])(
  "takes %s for a team, but not for a person",
  (name) => {
    expect([isGarbledPlayer(name), isGarbledTeam(name)]).toEqual([true, false]);
  },
);
