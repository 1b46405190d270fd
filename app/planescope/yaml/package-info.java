/** Text to values and back, with positions, by the rules that kubectl follows. */
@NullMarked
package planescope.yaml;

import org.jspecify.annotations.NullMarked;
