/** The window's frame: top bar, sidebar and tabs. */
@NullMarked
package planescope.views.shell;

import org.jspecify.annotations.NullMarked;
