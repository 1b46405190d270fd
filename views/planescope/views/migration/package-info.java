/** The page that takes a kind's stored objects to a new version. */
@NullMarked
package planescope.views.migration;

import org.jspecify.annotations.NullMarked;
