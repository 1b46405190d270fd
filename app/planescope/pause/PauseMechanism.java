package planescope.pause;

/**
 * One way to ask for a pause.
 *
 * @param title also names it in an intent
 * @param verb on the button that asks for it; empty if the app never asks for it
 */
record PauseMechanism(
    String title,
    String verb,
    MechanismScope scope,
    PauseSwitch asking,
    PauseSignal signal,
    PauseEffects effects,
    SwitchHolder holder,
    PauseWords words) {

  PauseMechanism(
      String title,
      String verb,
      MechanismScope scope,
      PauseSwitch asking,
      PauseSignal signal,
      PauseEffects effects) {
    this(title, verb, scope, asking, signal, effects, SwitchHolder.ITSELF, PauseWords.PAUSED);
  }

  PauseMechanism heldBy(SwitchHolder other) {
    return new PauseMechanism(title, verb, scope, asking, signal, effects, other, words);
  }

  PauseMechanism called(PauseWords own) {
    return new PauseMechanism(title, verb, scope, asking, signal, effects, holder, own);
  }
}
