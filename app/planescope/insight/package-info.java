/** What features have to say about an object or a plane, as values that any window can draw. */
@NullMarked
package planescope.insight;

import org.jspecify.annotations.NullMarked;
