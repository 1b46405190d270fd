@NullMarked
package planescope.terminal;

import org.jspecify.annotations.NullMarked;
