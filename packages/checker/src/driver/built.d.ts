/** Made from this folder by build-driver.js. */
declare module "virtual:driver" {
  const driver: import("@lab/runtime").Driver;
  export default driver;
}
