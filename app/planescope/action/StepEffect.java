package planescope.action;

import java.util.List;

/**
 * What a step does, in words that can stand for its patch.
 *
 * @param stops what stops working; may be empty
 * @param continues what one might expect to stop, but does not; may be empty
 */
public record StepEffect(List<String> stops, List<String> continues, String explanation) {}
