import type { CheckResult } from "@lab/checker";
import type { Gradebook, Identity } from "../gradebook.ts";
import { STOPPED } from "../wording.ts";
import { type Markup, markup } from "./markup.ts";

type Case = Pick<CheckResult, "name" | "status" | "message" | "feedback">;

interface Suite extends Identity {
  readonly cases: readonly Case[];
  readonly properties: Readonly<Record<string, string | number | null>>;
}

function counts(cases: readonly Case[]): Markup {
  const count = (status: string) => cases.filter((each) => each.status === status).length;
  return markup`tests="${cases.length}" failures="${count("failed")}" errors="0" skipped="${count("unchecked")}"`;
}

function testCase({ name, status, message, feedback }: Case, { student, file }: Suite): Markup {
  const start = markup`    <testcase classname="${student}" name="${name}" file="${file}"`;
  if (status === "passed") return markup`${start}/>\n`;
  const tag = status === "failed" ? "failure" : "skipped";
  const detail = markup`<${tag} message="${feedback?.summary ?? message}">${message}</${tag}>`;
  return markup`${start}>\n      ${detail}\n    </testcase>\n`;
}

function testSuite(suite: Suite): Markup {
  const properties = Object.entries(suite.properties).map(
    ([name, value]) => markup`      <property name="${name}" value="${value}"/>\n`,
  );
  return markup`  <testsuite name="${suite.file}" ${counts(suite.cases)}>
    <properties>\n${properties}    </properties>
${suite.cases.map((each) => testCase(each, suite))}  </testsuite>\n`;
}

/** JUnit XML: a suite for each submission and a case for each check. Unchecked is `skipped`. */
export function toJUnit({ rows, pending, language }: Gradebook): string {
  const unrun = (name: string, message = ""): Case[] => [{ name, status: "unchecked", message }];
  const suites: Suite[] = [
    ...rows.map(({ student, file, exercise, score, maxScore, checks, reason }) => ({
      student,
      file,
      cases: checks.length > 0 ? checks : unrun(file, reason),
      properties: { student, exercise, score, maxScore },
    })),
    ...pending.map(({ student, file }) => ({
      student,
      file,
      cases: unrun(file, STOPPED[language]),
      properties: { student },
    })),
  ];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts(suites.flatMap(({ cases }) => cases))}>
${suites.map(testSuite)}</testsuites>\n`.text;
}
