package planescope.pause;

import java.util.List;

/**
 * What a pause does.
 *
 * @param pausing what to know before asking for it
 * @param resuming what to know before lifting it
 */
public record PauseEffects(
    List<String> stops, List<String> carriesOn, String pausing, String resuming) {}
