/** What every page shares, and the interfaces by which features plug into the window. */
@NullMarked
package planescope.views.core;

import org.jspecify.annotations.NullMarked;
