/** What is asked to pause, whether it has, and pausing and resuming it. */
@NullMarked
package planescope.pause;

import org.jspecify.annotations.NullMarked;
