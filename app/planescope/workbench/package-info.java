/** What the command line hands to the window. */
@NullMarked
package planescope.workbench;

import org.jspecify.annotations.NullMarked;
