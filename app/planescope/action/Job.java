package planescope.action;

import planescope.async.Observed;

/** Writes that are under way, as the top bar lists them. Use it from its owner's thread. */
public interface Job {
  /** {@code text} says in a few words what the job is doing. */
  record Status(boolean isSending, String text, Batch.Progress progress) {}

  /** Such as "Pause 10 ControlPlanes". */
  String title();

  Observed<Status> status();

  /** {@code onEnd} must run on the owner's thread, however the job ends. */
  void start(Runnable onEnd);

  /** Sends no more, and waits no longer. What has been written stays. */
  void cancel();

  /** For quitting: as {@link #cancel}, but it does not wait for the requests that have left. */
  void abandon();
}
