// Worker threads and the program's own tests run what is in dist/, so every test run builds it first.
import { execSync } from 'node:child_process';

export function setup(project) {
  const build = () => void execSync('npm run --silent build', { stdio: 'inherit' });
  build();
  project.onTestsRerun(build);
}
