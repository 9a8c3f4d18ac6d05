import "../styles/main.scss";
import "./rules/subsystems";
import "./data/subsystems";
import "./play/subsystems";
import "./apps/subsystems";
import { api } from "./api";
import { offerArchive } from "./apps/archive/open";
import { redrawCardsOf } from "./apps/card/card";
import { refreshActors, registerApps } from "./apps/register";
import { askForRuleVariants } from "./apps/settings/open";
import { registerDataModels } from "./data/register";
import { SR6Roll } from "./dice/roll";
import { registerDocumentClasses } from "./documents/register";
import { publishApi } from "./foundry/casts";
import { hasTokenNameBug, keepEffectsOnItems } from "./foundry/compat";
import { notifyPermanently, provideSecretReader } from "./foundry/localize";
import { registerBabeleTranslations } from "./foundry/modules";
import { registerSettings } from "./foundry/settings";
import { registerLowLight } from "./foundry/vision-modes";
import { registerPlayHooks } from "./play/hooks";
import { onceWorldOpen } from "./play/world-open";
import { discloseSecret } from "./play/secrets/knowledge";
import { registerStatusEffects } from "./play/statuses/register-statuses";
import { SECONDS_A_ROUND } from "./rules/core/clock";
import { phrase } from "./rules/core/text";

Hooks.once("init", () => {
  registerDocumentClasses();
  registerDataModels();
  // Foundry's own Roll class stays first in the list, so that `/r 2d6` is still a sum.
  CONFIG.Dice.rolls.push(SR6Roll);
  CONFIG.time.roundTime = SECONDS_A_ROUND;
  CONFIG.statusEffects = [];
  // Foundry would hide a token with its "invisible" status. Ours is a rating that a Perception test can beat, so point
  // Foundry at another id.
  CONFIG.specialStatusEffects.INVISIBLE = "unseen";
  keepEffectsOnItems();
  registerLowLight();

  provideSecretReader(discloseSecret);
  registerSettings(refreshActors);
  registerApps();
  registerPlayHooks();
  publishApi(api);
});

// Babele may ask for translations in its own `init` hook, which can run before ours.
registerBabeleTranslations();

// Modules have had their `init` by now, to add statuses of their own.
Hooks.once("i18nInit", registerStatusEffects);

onceWorldOpen(askForRuleVariants);
onceWorldOpen(offerArchive);

Hooks.once("ready", () => {
  if (game.user.isGM && hasTokenNameBug()) notifyPermanently("warn", phrase("SR6.Stored.faultyBuild"));
});

// Which user answers a card's prompt depends on who is connected.
Hooks.on("userConnected", () => redrawCardsOf());
