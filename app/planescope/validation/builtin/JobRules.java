package planescope.validation.builtin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.LabelSelector;
import planescope.support.Words;
import planescope.validation.syntax.CronSchedule;

/** Jobs and CronJobs. */
final class JobRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "Job",
          JobRules::checkJob,
          "JobSpec",
          JobRules::checkSpec,
          "CronJob",
          JobRules::checkCronJob);

  private static final int MAX_INDEXES = 100_000;
  private static final int MAX_PER_INDEX = 10_000;
  private static final List<String> NAME_LABELS =
      List.of("job-name", "batch.kubernetes.io/job-name");
  private static final List<String> UID_LABELS =
      List.of("controller-uid", "batch.kubernetes.io/controller-uid");

  private JobRules() {}

  private static void checkJob(Field job) {
    var spec = job.at("spec");
    var name = job.at("metadata.name");
    if (spec.at("manualSelector").isTrue()) {
      spec.at("selector").require("where manualSelector is true");
    }
    if (spec.at("manualSelector").isTrue() || job.isUpdate()) {
      WorkloadRules.requireMatch(spec, spec.at("selector").value());
    } else {
      checkGeneratedSelector(spec, name);
    }
    if (job.isUpdate()) {
      checkUpdate(job, spec);
    }
    if (spec.at("completionMode").is("Indexed") && spec.at("completions").number() > 0) {
      name.refuseIf(
          !Form.LABEL.fits(name.text() + "-" + (spec.at("completions").number() - 1)),
          "The Pods of an indexed Job are named NAME-INDEX, which must fit in 63 characters and have no dot.");
    }
  }

  private static void checkGeneratedSelector(Field spec, Field name) {
    name.refuseIf(
        name.text().length() > 63,
        "A Job's name becomes a label, so it can have at most 63 characters.");
    var labels = spec.at("template.metadata.labels");
    var generated = new HashMap<String, String>();
    for (var key : NAME_LABELS) {
      generated.put(key, name.text());
      labels
          .child(key)
          .refuseIf(
              labels.child(key).isSet() && !labels.child(key).is(name.text()),
              "The server sets this label to the Job's name. Remove it.");
    }
    for (var key : UID_LABELS) {
      generated.put(key, "a-new-uid");
      labels.child(key).forbid("The server sets this label to the new Job's UID. Remove it.");
    }
    var selector = spec.at("selector");
    if (!LabelSelector.matches(selector.value(), generated)) {
      selector.forbid("The server makes a Job's selector. Remove it, or set manualSelector: true.");
    } else {
      generated.putAll(Json.textMap(labels.value()));
      selector.refuseIf(
          !LabelSelector.matches(selector.value(), generated),
          "The template's labels don't match this selector.");
    }
  }

  private static void checkUpdate(Field job, Field spec) {
    var completions = spec.at("completions");
    if (!spec.at("completionMode").is("Indexed")) {
      completions.lock("");
    } else if (completions.number() != spec.at("parallelism").number()) {
      completions.lock(", except together with parallelism");
    }
    var manual = spec.at("manualSelector");
    manual.refuseIf(
        manual.before().isTrue() && !manual.isTrue(),
        "This Job has a selector of its own, so manualSelector must stay true.");
    var template = spec.at("template");
    for (var key :
        spec.at("manualSelector").isTrue()
            ? List.<String>of()
            : Stream.concat(NAME_LABELS.stream(), UID_LABELS.stream()).toList()) {
      var label = template.at("metadata.labels").child(key);
      if (label.before().isSet()) {
        label.lock("");
      }
    }
    if (!spec.before().at("suspend").isTrue() || job.before().has("status.startTime")) {
      template.lock("");
      return;
    }
    var free =
        Set.of(
            "metadata",
            "spec",
            "labels",
            "annotations",
            "affinity",
            "nodeAffinity",
            "nodeSelector",
            "tolerations",
            "schedulingGates");
    for (var part :
        List.of(template.at("metadata"), template.at("spec"), template.at("spec.affinity"))) {
      part.schema().properties().keySet().stream()
          .filter(name -> !free.contains(name))
          .forEach(name -> part.child(name).lock(", even in a suspended Job"));
    }
  }

  private static void checkSpec(Field spec) {
    if (spec.at("completionMode").is("Indexed")) {
      checkIndexes(spec);
    } else {
      Stream.of("backoffLimitPerIndex", "maxFailedIndexes", "successPolicy")
          .forEach(name -> spec.at(name).forbid("This needs completionMode: Indexed."));
    }
    if (spec.has("podFailurePolicy")) {
      var replacement = spec.at("podReplacementPolicy");
      replacement.refuseIf(
          replacement.is("TerminatingOrFailed"), "With a podFailurePolicy, this must be Failed.");
      var restart = spec.at("template.spec.restartPolicy");
      restart.refuseIf(restart.is("OnFailure"), "With a podFailurePolicy, this must be Never.");
      var containers = PodRules.namesOf(PodRules.containersOf(spec.at("template.spec")));
      for (var rule : spec.at("podFailurePolicy.rules").items()) {
        rule.at("action")
            .refuseIf(
                rule.at("action").is("FailIndex") && !spec.has("backoffLimitPerIndex"),
                "FailIndex needs backoffLimitPerIndex.");
        rule.at("onExitCodes.containerName").requireAmong(containers, "container");
        checkExitCodes(rule.at("onExitCodes"));
      }
    }
  }

  private static void checkExitCodes(Field codes) {
    long last = Long.MIN_VALUE;
    for (var code : codes.at("values").items()) {
      code.refuseIf(
          code.number() == 0 && codes.at("operator").is("In"), "The exit code 0 is no failure.");
      code.refuseIf(code.number() <= last, "Exit codes must be in rising order, each once.");
      last = code.number();
    }
  }

  private static void checkIndexes(Field spec) {
    var completions = spec.at("completions");
    completions.require("in an indexed Job");
    boolean isLarge = completions.number() > MAX_INDEXES && spec.has("backoffLimitPerIndex");
    var parallelism = spec.at("parallelism");
    int most = isLarge ? MAX_PER_INDEX : MAX_INDEXES;
    parallelism.refuseIf(
        parallelism.number() > most,
        "In this indexed Job, parallelism can be at most " + Words.number(most) + ".");
    var failed = spec.at("maxFailedIndexes");
    if (isLarge) {
      failed.require("with backoffLimitPerIndex and more than 100,000 completions");
    }
    if (failed.isSet()) {
      spec.at("backoffLimitPerIndex").require("beside maxFailedIndexes");
      long limit = isLarge ? MAX_PER_INDEX : completions.number();
      failed.refuseIf(
          failed.number() > limit,
          "In this Job, maxFailedIndexes can be at most " + Words.number(limit) + ".");
    }
    for (var rule : spec.at("successPolicy.rules").items()) {
      var indexes = rule.at("succeededIndexes");
      long available =
          indexes.isSet()
              ? countIndexes(indexes.text(), completions.number())
              : completions.number();
      indexes.refuseIf(
          available < 0 && indexes.isSet(),
          "This must list indexes below completions in rising order, such as 0,2-4.");
      rule.at("succeededCount")
          .refuseIf(
              available >= 0 && rule.at("succeededCount").number() > available,
              "The rule has only " + available + " indexes that can succeed.");
    }
  }

  /** Negative if the text is no list of indexes. */
  private static long countIndexes(String text, long completions) {
    long count = 0;
    long last = -1;
    for (var interval : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      if (!interval.matches("\\+?0*\\d{1,10}(-\\+?0*\\d{1,10})?")) {
        return -1;
      }
      var ends = interval.split("-", -1);
      long from = Long.parseLong(ends[0]);
      long to = Long.parseLong(ends[ends.length - 1]);
      if (from <= last || to >= completions || (ends.length > 1 && to <= from)) {
        return -1;
      }
      count += to - from + 1;
      last = to;
    }
    return count;
  }

  private static void checkCronJob(Field cronJob) {
    var name = cronJob.at("metadata.name");
    name.refuseIf(
        !cronJob.isUpdate() && name.text().length() > 52,
        "A CronJob's name can have at most 52 characters, to leave room in its Jobs' names.");
    var schedule = cronJob.at("spec.schedule");
    if (schedule.text().contains("TZ")
        && (!schedule.before().text().contains("TZ") || cronJob.has("spec.timeZone"))) {
      schedule.refuse("A schedule can't name a time zone. Use spec.timeZone.");
    } else if (schedule.value().isString()) {
      CronSchedule.fault(schedule.text()).ifPresent(schedule::refuse);
    }
  }
}
