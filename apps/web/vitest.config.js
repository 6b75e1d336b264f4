import preset from "@lab/vitest-config";

export default {
  test: {
    ...preset.test,
    globalSetup: "test/harness/install-chromium.ts",
    // Like the preset's timeouts, only a guard against a hang.
    expect: { poll: { timeout: 120_000 } },
  },
};
