/** The dialogs that open and create workspaces. */
@NullMarked
package planescope.views.kcp;

import org.jspecify.annotations.NullMarked;
