package planescope.views.draft;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.layout.Pane;
import planescope.async.LatestTask;
import planescope.edit.ObjectText;
import planescope.edit.draft.DraftTarget;
import planescope.edit.review.Revert;
import planescope.edit.store.DraftFiles;
import planescope.edit.store.JournalledWrite;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.schema.Skeleton;
import planescope.views.common.Command;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.write.ActionFlow;
import planescope.workbench.Workbench;

/** Keeps every edited draft, whatever is on screen. Moving on or quitting loses no text. */
public final class Drafts {

  private final Workbench workbench;
  private final Overlay overlay;
  private final Map<ObjectRef, DraftView> byObject = new HashMap<>();
  private final Map<DraftView, Integer> users = new HashMap<>();
  private final ObservableList<DraftView> unsaved = FXCollections.observableArrayList();
  private final ObservableList<DraftView> unsavedView =
      FXCollections.unmodifiableObservableList(unsaved);
  private final LatestTask keeping = Fx.latestTask();
  private Consumer<DraftView> opener = _ -> {};

  private Consumer<Place> placeOpener = _ -> {};
  private final ActionFlow actions;

  public Drafts(Workbench workbench, Overlay overlay, ActionFlow actions) {
    this.actions = actions;
    this.workbench = workbench;
    this.overlay = overlay;
  }

  public ObservableList<DraftView> unsaved() {
    return unsavedView;
  }

  /** Sets how a draft, and an object that it names, get a tab of their own. */
  public void setOpeners(Consumer<DraftView> ofDraft, Consumer<Place> ofPlace) {
    opener = ofDraft;
    placeOpener = ofPlace;
  }

  /** The object's draft, if it has one. The caller must {@link #hold} it to keep it. */
  public Optional<DraftView> find(ObjectRef ref) {
    return Optional.ofNullable(byObject.get(ref));
  }

  /** The object's draft, begun now if it has none. */
  public DraftView of(PlaneObject object) {
    return byObject.computeIfAbsent(
        object.ref(),
        ref ->
            begin(
                ref.catalog(),
                new DraftTarget.Existing(ref.type(), object.object()),
                object.kind().can("update"),
                Optional.empty(),
                Optional.empty()));
  }

  /** Opens a tab with a new object of this type. */
  public void create(Catalog catalog, ResourceType type, String namespace) {
    opener.accept(
        begin(
            catalog,
            new DraftTarget.New(type, namespace),
            true,
            Optional.empty(),
            Optional.empty()));
  }

  /** Opens a tab with a new object of this name, and the fields that its schema demands. */
  public void create(Catalog catalog, ResourceType type, ObjectName name) {
    Fx.latestTask()
        .run(
            () -> {
              var json =
                  Skeleton.of(
                      type,
                      catalog.schema(ApiVersion.parse(type.apiVersion()), type.kind()),
                      name.namespace());
              Json.child(json, "metadata").put("name", name.name());
              return new Resource(json);
            },
            object -> create(catalog, type, object),
            failure -> overlay.toast(Tone.DANGER, failure.getMessage()));
  }

  /** Opens a tab with a new object that a guide has begun. */
  public void create(Catalog catalog, ResourceType type, Resource object) {
    opener.accept(
        resume(
            catalog,
            new DraftTarget.New(type, object.namespace()),
            ObjectText.of(object, false),
            Optional.empty()));
  }

  /** Opens a tab with a draft that would take a write back. */
  public void revert(Catalog catalog, JournalledWrite entry, Revert revert) {
    var type = entry.destination().type();
    opener.accept(
        resume(
            catalog,
            targetOf(type, revert.base(), entry.name().namespace()),
            revert.text(),
            Optional.empty()));
  }

  /** Takes up the drafts that were left on disk. Dials nothing. */
  public void restore() {
    for (var kept : workbench.storedDrafts()) {
      var target = targetOf(kept.destination().type(), kept.base(), kept.namespace());
      kept.destination()
          .reopen(workbench.planes())
          .ifPresentOrElse(
              catalog -> resume(catalog, target, kept.text(), Optional.of(kept.id())),
              () -> offerText(kept));
    }
  }

  /** The draft stays on disk until the user discards it, since its context may come back. */
  private void offerText(DraftFiles.Stored kept) {
    var why =
        "The kubeconfig context was removed, or no longer points to "
            + kept.destination().address()
            + ".";
    var remove = new AtomicReference<Runnable>();
    Runnable discard =
        () -> {
          workbench.draftFiles().forget(kept.id());
          requireNonNull(remove.get()).run();
        };
    Runnable show =
        () ->
            Sheet.ofText(overlay, "Draft of " + kept, kept.text())
                .action("Discard draft", Styles.DANGER, discard)
                .open();
    remove.set(
        overlay.toast(
            Tone.INFO, "There is a draft of " + kept + ". " + why, Command.of("Show…", show)));
  }

  private static DraftTarget targetOf(
      ResourceType type, Optional<Resource> base, String namespace) {
    return base.<DraftTarget>map(object -> new DraftTarget.Existing(type, object))
        .orElseGet(() -> new DraftTarget.New(type, namespace));
  }

  private DraftView resume(
      Catalog catalog, DraftTarget target, String text, Optional<String> fileId) {
    var draft = begin(catalog, target, true, Optional.of(text), fileId);
    if (target instanceof DraftTarget.Existing(var type, var base)) {
      byObject.putIfAbsent(new ObjectRef(catalog, type, base.objectName()), draft);
    }
    return draft;
  }

  /** Writes every draft's file, and then gives the drafts that quitting would lose. */
  public void keepAll(Consumer<List<DraftView>> onKept) {
    var results = new LinkedHashMap<DraftView, CompletableFuture<Boolean>>();
    unsaved.forEach(draft -> results.put(draft, draft.keepNow()));
    keeping.run(
        () ->
            results.keySet().stream()
                .filter(draft -> !requireNonNull(results.get(draft)).join())
                .toList(),
        onKept);
  }

  public void close() {
    keeping.cancel();
    Stream.concat(unsaved.stream(), users.keySet().stream())
        .distinct()
        .toList()
        .forEach(DraftView::close);
    users.clear();
  }

  private DraftView begin(
      Catalog catalog,
      DraftTarget target,
      boolean kindAllowsWrites,
      Optional<String> text,
      Optional<String> fileId) {
    var draft =
        new DraftView(
            workbench,
            overlay,
            place -> placeOpener.accept(place),
            actions,
            catalog,
            target,
            kindAllowsWrites,
            text,
            fileId);
    draft.setOnMigrated(
        migrated ->
            opener.accept(
                resume(
                    catalog,
                    targetOf(migrated.type(), migrated.stored(), ""),
                    migrated.text(),
                    Optional.empty())));
    if (draft.isEdited()) {
      unsaved.add(draft);
    }
    draft
        .edited()
        .onChange(
            () -> {
              if (draft.isEdited()) {
                unsaved.add(draft);
              } else {
                unsaved.remove(draft);
                Platform.runLater(() -> dropIfUnused(draft));
              }
            });
    return draft;
  }

  /** Keeps the draft until the returned action runs, and after that for as long as it is edited. */
  public Runnable hold(DraftView draft) {
    users.merge(draft, 1, Integer::sum);
    return () -> {
      int left = users.merge(draft, -1, Integer::sum);
      if (draft.getParent() instanceof Pane holder && left == 0) {
        holder.getChildren().remove(draft);
      }
      dropIfUnused(draft);
    };
  }

  private void dropIfUnused(DraftView draft) {
    if (!draft.isEdited() && users.remove(draft, 0)) {
      byObject.values().remove(draft);
      draft.close();
    }
  }
}
