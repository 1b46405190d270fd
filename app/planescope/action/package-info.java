/** What can be done to objects: planning, reviewing and sending many writes as one. No JavaFX. */
@NullMarked
package planescope.action;

import org.jspecify.annotations.NullMarked;
