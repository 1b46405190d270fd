@NullMarked
package planescope.views.terminal;

import org.jspecify.annotations.NullMarked;
